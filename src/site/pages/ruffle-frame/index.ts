import type { HostWindow } from '../../../workshop/lockstep/ruffle/frame';
import { RuffleHost } from '../../../workshop/lockstep/ruffle/host';

(window as HostWindow).ruffleHost = new RuffleHost();
