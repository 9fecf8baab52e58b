export { AccessibilityProperties } from './accessibility-properties';
