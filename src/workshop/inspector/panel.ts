/** One tab of the inspector. */
export interface Panel {
  readonly title: string;
  readonly element: HTMLElement;
  /** Called at most once a display frame, and only while the tab is showing. */
  refresh(): void;
  /** Called when another tab is chosen, and when the inspector closes. */
  hide?(): void;
}
