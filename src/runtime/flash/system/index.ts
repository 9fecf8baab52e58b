export { ApplicationDomain, LoaderContext, SecurityDomain } from './application-domain';
export * from './system';
