; The per-user installer. build.xml runs it in the folder that has Hangman, hangman.ico and remove.nsh.
; Before 3.06, "DeleteRegKey /ifempty" would take a key that still had another program's values.
!if ${NSIS_PACKEDVERSION} < 0x03006000
  !error "The installer needs NSIS 3.06 or newer."
!endif
; The game is 64-bit, so the installer is too where NSIS can make it so. Then Wine needs no 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hangman"
!define CLASSES "Software\Classes"
!define TYPE "Hangman.Assignment"
!define UNINSTALLER "uninstall-hangman.exe"
!define EXIT_IN_USE 3
!define EXIT_BAD_FOLDER 4
!define WC_NO_BEST_FIT_CHARS 0x400

Name "Hangman"
OutFile "${OUT}"
BrandingText "Hangman ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Hangman"
InstallDirRegKey HKCU "${APPS}" InstallLocation

!define MUI_ICON hangman.ico
!define MUI_UNICON hangman.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\Hangman.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Hangman will be removed. Your settings, lists and history will be kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse code message
  MessageBox MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel ${code}
  Quit
!macroend

; A library that is loaded cannot be opened for writing.
!macro RefuseIfRunning folder
  ${If} ${FileExists} "${folder}\runtime\bin\server\jvm.dll"
    ClearErrors
    FileOpen $0 "${folder}\runtime\bin\server\jvm.dll" a
    ${If} ${Errors}
      !insertmacro Refuse ${EXIT_IN_USE} "The files in ${folder} are in use or locked. Close Hangman, then try again."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; Only the old uninstaller knows the old version's files. With _?= it runs in place, and is waited for.
!macro RemoveOld folder
  ${If} ${FileExists} "${folder}\${UNINSTALLER}"
    ExecWait '"${folder}\${UNINSTALLER}" /S /UPGRADE _?=${folder}'
    Delete "${folder}\${UNINSTALLER}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; NSIS would pass over a /D= that is in quotes or on a missing drive, and use the usual folder.
Function .onInit
  System::Call 'kernel32::GetCommandLineW() w .r0'
  ClearErrors
  ${WordFind} $0 "/D=" "E+1}" $0
  ${IfNot} ${Errors}
    ${WordReplace} $0 '"' "" "+" $0
    System::Call 'shlwapi::PathIsRelativeW(w r0) i .r1'
    ${If} $1 <> 0
      !insertmacro Refuse ${EXIT_BAD_FOLDER} "Give /D= a whole path, such as D:\Apps\Hangman."
    ${EndIf}
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Section
  ; Java 17 cannot start from a path with a letter outside the ANSI code page, or a semicolon.
  System::Call 'kernel32::WideCharToMultiByte(i 0, i ${WC_NO_BEST_FIT_CHARS}, w d, i -1, m .r1, i ${NSIS_MAX_STRLEN}, p 0, *i 0 r0)'
  System::Call 'shlwapi::StrChrW(w d, i 59) p .r1'
  ${If} $0 <> 0
  ${OrIf} $1 != 0
    !insertmacro Refuse ${EXIT_BAD_FOLDER} "Java cannot start from $INSTDIR, because of a character in that path. Choose a folder whose path has only plain letters."
  ${EndIf}
  ReadRegStr $1 HKCU "${APPS}" InstallLocation
  ${If} $1 == ""
    StrCpy $1 $INSTDIR
  ${EndIf}
  !insertmacro RefuseIfRunning $1
  !insertmacro RefuseIfRunning $INSTDIR
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    !insertmacro Refuse ${EXIT_BAD_FOLDER} "You cannot write to $INSTDIR. Choose another folder."
  ${EndIf}
  Delete $0

  !insertmacro RemoveOld $1
  !insertmacro RemoveOld $INSTDIR
  ${If} $1 != $INSTDIR
    RMDir $1
  ${EndIf}

  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  File /r "Hangman\*"
  DetailPrint "Preparing a faster launch"
  ExecWait '"$INSTDIR\Hangman.exe" --prepare'

  CreateShortcut "$SMPROGRAMS\Hangman.lnk" "$INSTDIR\Hangman.exe"

  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "Hangman assignment"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\Hangman.exe,0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\Hangman.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.hangman" "" "${TYPE}"
  ; Offered under "Open with" for a self-contained assignment. A JAR's usual program is left alone.
  WriteRegStr HKCU "${CLASSES}\.jar\OpenWithProgids" "${TYPE}" ""

  WriteRegStr HKCU "${APPS}" DisplayName "Hangman"
  WriteRegStr HKCU "${APPS}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS}" DisplayIcon "$INSTDIR\Hangman.exe,0"
  WriteRegStr HKCU "${APPS}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS}" NoModify 1
  WriteRegDWORD HKCU "${APPS}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS}" EstimatedSize $0
  !insertmacro TellExplorer
SectionEnd

Function un.Unregister
  Delete "$SMPROGRAMS\Hangman.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.hangman" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.hangman" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.hangman"
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.jar\OpenWithProgids" "${TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.jar\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.jar"
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
  DeleteRegKey HKCU "${APPS}"
  !insertmacro TellExplorer
FunctionEnd

Section Uninstall
  !insertmacro RefuseIfRunning $INSTDIR
  Delete "$INSTDIR\app\hangman-*.jsa"
  !include remove.nsh

  ; An upgrade keeps the folder, and the shortcut that a pin in the Start menu depends on.
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /UPGRADE $1
  ${If} ${Errors}
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir $INSTDIR
    ReadRegStr $0 HKCU "${APPS}" InstallLocation
    ${If} $0 == $INSTDIR
      Call un.Unregister
    ${EndIf}
  ${EndIf}
SectionEnd
