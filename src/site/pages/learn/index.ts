import '../shared/site.css';
import './learn.css';
import './lesson.css';
import './marking.css';
import './tables.css';
import { Course } from '../../learn/course';
import { byId } from '../../../runtime/player/dom';

new Course({ tabs: byId('tabs'), notice: byId('notice'), content: byId('content') });
