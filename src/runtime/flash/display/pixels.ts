/** The pixels behind a `BitmapData`. It stands apart, so that `Graphics` and filters need not carry that class. */
export const PIXELS = Symbol('pixels');
