// The inside of a PortFrame.
import { servePort } from '../../../workshop/lockstep/port/serve';

servePort(document.body);
