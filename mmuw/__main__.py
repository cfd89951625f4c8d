from mmuw.cli import main

main()
