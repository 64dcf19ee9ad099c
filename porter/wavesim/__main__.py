import sys

from porter.wavesim.driver import main

sys.exit(main())
