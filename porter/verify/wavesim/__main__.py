import sys

from porter.verify.wavesim.driver import main

sys.exit(main())
