export { LocalConnection } from './local-connection';
export { ObjectEncoding, SharedObject, SharedObjectFlushStatus } from './shared-object';
export { URLLoader, URLLoaderDataFormat } from './url-loader';
export {
  URLRequest,
  URLRequestHeader,
  URLRequestMethod,
  navigateToURL,
  sendToURL,
} from './url-request';
export { URLVariables } from './url-variables';
