from hipbind_gen.cli import main

raise SystemExit(main())
