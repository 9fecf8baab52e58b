import { CAPSTONE } from '../../course/capstone/assignment';
import { capstoneView } from './capstone/chapter';
import { FIRST_CLASS, LESSONS, SECOND_CLASS, THIRD_CLASS } from '../../course/lessons';
import type { Lesson } from '../../course/lessons/lesson';
import { element } from '../../runtime/player/dom';
import { STORAGE_MESSAGES, type Slot } from '../../game/session/storage';
import { onFilesDropped } from '../pages/shared/files';
import { LearnerWork } from '../../course/learner-work';
import type { LessonProgress } from '../../course/progress';
import { ClassView } from './class-view';
import { FileReminder } from './file-reminder';
import { droppedFiles } from './given-files';
import { HandInView } from './hand-in';
import { type LessonContext, lessonView } from './lesson';
import { lookUpView } from './look-up';
import { overview } from './overview';
import { link } from './parts';
import { askToReset } from './reset';
import { threeFormsView } from './three-forms';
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
  private readonly work = new LearnerWork((fault) => this.tell(STORAGE_MESSAGES[fault]));
  private readonly reminder = new FileReminder(this.work);
  private readonly handIn = new HandInView(this.work, () => this.showProgress());
  private readonly marking = new ClassView();

  constructor(private readonly page: CourseElements) {
    const hasPassed = (id: string): boolean => this.find(id)?.progress?.read().passed ?? false;
    this.current = {
      id: 'overview',
      title: 'From Flash to HTML5',
      tab: 'Overview',
      render: (heading, leaving) => {
        const onReset = (): void => askToReset(this.work, leaving, () => this.open().focus());
        return [this.reminder.element, ...overview({ heading, hasPassed, onReset })];
      },
    };
    this.chapters = [
      this.current,
      ...[...FIRST_CLASS, ...SECOND_CLASS].map((lesson) => this.chapterOf(lesson)),
      this.exercised(CAPSTONE.id, CAPSTONE.title, 'Capstone', capstoneView),
      {
        id: 'three-forms',
        title: 'ActionScript 3 in three forms',
        tab: 'AS3',
        render: threeFormsView,
      },
      ...THIRD_CLASS.map((lesson) => this.chapterOf(lesson)),
      {
        id: 'port-your-own',
        title: 'Port your own movie',
        tab: 'Port your own',
        render: walkthroughView,
      },
      { id: 'look-up', title: 'Look-up table', tab: 'Look-up', render: lookUpView },
      {
        id: 'hand-in',
        title: 'Hand in your work',
        tab: 'Hand in',
        render: (heading, leaving) => this.handIn.render(heading, leaving),
      },
      {
        id: 'mark',
        title: 'Mark a class',
        tab: 'Mark',
        render: (heading) => this.marking.render(heading),
      },
    ];
    addEventListener('hashchange', () => {
      this.open().focus();
      scrollTo(0, 0);
    });
    addEventListener('storage', () => this.showProgress());
    onFilesDropped((dropped) => this.take(dropped));
    this.open();
  }

  /** Marking changes nothing, so it is what a drop means wherever nothing else is asked for. */
  private take(dropped: DataTransfer): void {
    const [file, second] = dropped.files;
    if (this.current.id === 'hand-in' && file && !second) return void this.handIn.open(file);
    location.hash = 'mark';
    void this.marking.add(droppedFiles(dropped));
  }

  private chapterOf(lesson: Lesson): Chapter {
    const number = LESSONS.indexOf(lesson) + 1;
    const view = (context: LessonContext): HTMLElement[] => lessonView(lesson, context);
    return this.exercised(lesson.id, `${number}. ${lesson.title}`, String(number), view);
  }

  /** A chapter in which work is saved. */
  private exercised(
    id: string,
    title: string,
    tab: string,
    view: (context: LessonContext) => HTMLElement[],
  ): Chapter {
    const progress = this.work.progressOf(id);
    const onProgress = (): void => this.showProgress();
    return {
      id,
      title,
      tab,
      progress,
      // The reminder comes last, so that its coming does not move the editor.
      render: (heading, leaving) => [
        ...view({ heading, progress, onProgress, leaving }),
        this.reminder.element,
      ],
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
    this.showProgress();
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

  private showProgress(): void {
    const hasUnfiled = this.reminder.update();
    const tabs = this.chapters.map((chapter) => {
      const tab = link(`#${chapter.id}`, chapter.tab);
      if (chapter === this.current) tab.setAttribute('aria-current', 'page');
      if (chapter.progress) {
        const { passed } = chapter.progress.read();
        tab.title = chapter.title;
        tab.setAttribute('aria-label', `${chapter.title}${passed ? ', passed' : ''}`);
        tab.classList.toggle('passed', passed);
      }
      if (chapter.id === 'hand-in' && hasUnfiled) {
        tab.setAttribute('aria-label', `${chapter.tab}, with work not yet saved to a file`);
        tab.classList.add('unfiled');
      }
      return tab;
    });
    this.page.tabs.replaceChildren(...tabs);
  }

  private tell(message: string): void {
    // A screen reader would repeat it on every write.
    if (this.page.notice.textContent !== message) this.page.notice.textContent = message;
  }
}
