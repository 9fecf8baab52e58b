import type { HostWindow } from '../../compare/ruffle/frame';
import { RuffleHost } from '../../compare/ruffle/host';

(window as HostWindow).ruffleHost = new RuffleHost();
