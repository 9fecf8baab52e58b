export { XMLDocument } from './xml-document';
export { XMLNode, XMLNodeType } from './xml-node';
