from prophet_qt.ui.shell.app import main

if __name__ == "__main__":
    raise SystemExit(main())
