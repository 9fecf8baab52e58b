import { Movie, Player } from 'nine-stones';
import { definition } from './movie';

const host = document.getElementById('stage');
if (host) new Player(host, new Movie(definition));
