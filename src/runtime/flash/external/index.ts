export { ExternalInterface } from './external-interface';
