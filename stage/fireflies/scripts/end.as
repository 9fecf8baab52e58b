trace("Fireflies caught: " + score);
