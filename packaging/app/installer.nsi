; Installs Prophet for one user, without an administrator. packaging/bundle.py runs this and defines the ${NAMES}.
Unicode true
SetCompressor /SOLID ${COMPRESSOR}
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Prophet.Game"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\prophet-qt"
!define PROGRAM "$INSTDIR\prophet-qt.exe"

Name "Prophet"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Prophet"
BrandingText "Prophet ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Prophet"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Prophet Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${FOLDER}/_internal/prophet-qt.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "This installs the card game Prophet for you. Games that you have saved are kept."
LangString Welcome ${LANG_GERMAN} "Das Kartenspiel Prophet wird für dich installiert. Gespeicherte Spiele bleiben erhalten."
LangString Finished ${LANG_ENGLISH} "Prophet is now in the Start menu."
LangString Finished ${LANG_GERMAN} "Du findest Prophet jetzt im Startmenü."
LangString GamesStay ${LANG_ENGLISH} "Prophet will be removed. Your games and settings are kept."
LangString GamesStay ${LANG_GERMAN} "Prophet wird entfernt. Deine Spiele und Einstellungen bleiben erhalten."
LangString StillOpen ${LANG_ENGLISH} "Prophet is still open. Please close it first."
LangString StillOpen ${LANG_GERMAN} "Prophet ist noch geöffnet. Bitte schließe es zuerst."
LangString SavedGame ${LANG_ENGLISH} "Prophet game"
LangString SavedGame ${LANG_GERMAN} "Prophet-Spielstand"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort "$(StillOpen)"
        ${EndIf}
    ${Loop}
!macroend

; Only what the installer put there: somebody may have saved a game beside the program.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\prophet-cli.exe"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\prophet-cli.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        !insertmacro RemoveProgram  ; an older version's libraries must not mix with these
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS"  ; the shortcut's working folder, where file dialogs may begin
    CreateShortcut "$SMPROGRAMS\Prophet.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.prophet" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(SavedGame)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Prophet"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Prophet.lnk"
    ReadRegStr $0 HKCU "${CLASSES}\.prophet" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.prophet"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    !insertmacro TellExplorerOfFileTypes
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
