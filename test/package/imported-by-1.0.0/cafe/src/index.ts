import { Movie, Player } from 'nine-stones';
import { movie } from '../stage/movie';

const host = document.querySelector('main');
if (!host) throw new Error('The page has no <main> to play the movie in');

new Player(host, new Movie(movie, { listeners: { trace: console.log, error: console.error } }));
