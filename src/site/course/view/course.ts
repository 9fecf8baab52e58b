import { LESSONS } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import { element } from '../../../runtime/player/dom';
import { STORAGE_MESSAGES, type Slot } from '../../../game/session/storage';
import { type LessonProgress, progressSlot } from '../progress';
import { lessonView } from './lesson';
import { lookUpView } from './look-up';
import { overview } from './overview';
import { link } from './parts';
import { walkthroughView } from './walkthrough';

interface Chapter {
  /** What follows the # in its address. */
  readonly id: string;
  readonly title: string;
  readonly tab: string;
  readonly progress?: Slot<LessonProgress>;
  readonly render: (heading: HTMLElement, leaving: AbortSignal) => HTMLElement[];
}

export interface CourseElements {
  readonly tabs: HTMLElement;
  readonly notice: HTMLElement;
  readonly content: HTMLElement;
}

/** The whole course. It shows the chapter that the address names. */
export class Course {
  private readonly chapters: readonly Chapter[];
  private current: Chapter;
  private visit = new AbortController();

  constructor(private readonly page: CourseElements) {
    const hasPassed = ({ id }: Lesson): boolean => this.find(id)?.progress?.read().passed ?? false;
    this.current = {
      id: 'overview',
      title: 'From Flash to HTML5',
      tab: 'Overview',
      render: (heading) => overview({ heading, hasPassed, resetAll: () => this.resetAll() }),
    };
    this.chapters = [
      this.current,
      ...LESSONS.map((lesson, index) => this.chapterOf(lesson, index + 1)),
      {
        id: 'port-your-own',
        title: 'Port your own movie',
        tab: 'Port your own',
        render: walkthroughView,
      },
      { id: 'look-up', title: 'Look-up table', tab: 'Look-up', render: lookUpView },
    ];
    addEventListener('hashchange', () => {
      this.open().focus();
      scrollTo(0, 0);
    });
    addEventListener('storage', () => this.showTabs());
    this.open();
  }

  private chapterOf(lesson: Lesson, number: number): Chapter {
    const progress = progressSlot(lesson.id, (fault) => this.tell(STORAGE_MESSAGES[fault]));
    const onProgress = (): void => this.showTabs();
    return {
      id: lesson.id,
      title: `${number}. ${lesson.title}`,
      tab: String(number),
      progress,
      render: (heading, leaving) => lessonView(lesson, { heading, progress, onProgress, leaving }),
    };
  }

  private find(id: string): Chapter | undefined {
    return this.chapters.find((chapter) => chapter.id === id);
  }

  /** Returns the chapter's heading. */
  private open(): HTMLElement {
    const named = this.find(location.hash.slice(1) || 'overview');
    this.tell(named ? '' : 'No lesson has that address. They are all listed above.');
    this.current = named ?? this.current;
    this.visit.abort();
    this.visit = new AbortController();

    const { title, render } = this.current;
    const heading = element('h1', { tabindex: '-1' }, title);
    document.title = `${title} · Learn · Nine Stones`;
    this.page.content.replaceChildren(...render(heading, this.visit.signal), this.pager());
    this.showTabs();
    return heading;
  }

  private pager(): HTMLElement {
    const index = this.chapters.indexOf(this.current);
    const [before, after] = [this.chapters[index - 1], this.chapters[index + 1]];
    return element(
      'nav',
      { class: 'pager', 'aria-label': 'Previous and next' },
      before ? link(`#${before.id}`, `← ${before.title}`) : element('span'),
      after ? link(`#${after.id}`, `${after.title} →`) : '',
    );
  }

  private showTabs(): void {
    const tabs = this.chapters.map((chapter) => {
      const tab = link(`#${chapter.id}`, chapter.tab);
      if (chapter === this.current) tab.setAttribute('aria-current', 'page');
      if (chapter.progress) {
        const { passed } = chapter.progress.read();
        tab.title = chapter.title;
        tab.setAttribute('aria-label', `${chapter.title}${passed ? ', passed' : ''}`);
        tab.classList.toggle('passed', passed);
      }
      return tab;
    });
    this.page.tabs.replaceChildren(...tabs);
  }

  private resetAll(): void {
    for (const { progress } of this.chapters) progress?.erase();
    this.open().focus();
  }

  private tell(message: string): void {
    // A screen reader would repeat it on every write.
    if (this.page.notice.textContent !== message) this.page.notice.textContent = message;
  }
}
