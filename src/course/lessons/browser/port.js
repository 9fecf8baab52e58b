export function start(given) {
  const { Movie, Player } = given;
  const { host, sounds, stage, trace } = given;

  function boardRelease(clip) {
    trace('release: a step');
    const gui = clip.clip('gui');
    gui._x = (gui._x % 140) + 20;
    if (gui._x < 140) return;
    trace('column 7: a sound');
    clip.movie.startSound('winsound');
  }

  const scripts = { boardRelease };
  const movie = new Movie({ ...stage, scripts });
  const player = new Player(host, movie, {
    sounds,
  });
  return () => player.dispose();
}
