// Main timeline, frame 1
popped = 0;
for (i = 1; i <= 3; i++) {
  attachMovie("bubble", "bubble" + i, i, { _x: 80 * i, _y: 100 });
}
stop();

// Main timeline, frame 2, labelled "won"
stop();

// Bubble, frame 1
stop();

// Bubble, on its button
on (release) {
  gotoAndPlay("pop");
}

// Bubble, frame 6
if (++_root.popped == 3) _root.gotoAndStop("won");
this.removeMovieClip();
