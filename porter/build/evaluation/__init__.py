"""Works out the commands that a build would run on Linux, without running any."""
