this.removeMovieClip();
