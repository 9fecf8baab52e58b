// bellRelease: button 'bell', on (release)
_root.score++;
trace("rung " + _root.score);
