; Installs for one user, with no administrator. It never touches the player's data folder.
; windows.py defines VERSION, SOURCE, CONTENTS, ICON and OUTPUT.

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\TableGUI.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TableGUI"
!define CHINESE_NAME "牌桌 TableGUI"
!define FIRST_BUILD_OF_WINDOWS_11 22000

Name "$(AppName)"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Large enough to notice that the two programs hold the same modules.
SetCompressorDictSize 32
InstallDir "$LOCALAPPDATA\Programs\TableGUI"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "TableGUI ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "installer.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
; The finish page's second tick box, put to another use.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataIsKept)"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these. Any other gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english traditional simplified
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
  LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
!macroend

!insertmacro Text AppName "TableGUI" "${CHINESE_NAME}" "${CHINESE_NAME}"
!insertmacro Text DesktopShortcut "Put a shortcut on the desktop" "在桌面建立捷徑" "在桌面创建快捷方式"
!insertmacro Text DataIsKept \
  "TableGUI will be removed. Your matches and settings will be kept." \
  "即將移除牌桌。你的牌局和設定都會保留。" \
  "即将卸载牌桌。你的牌局和设置都会保留。"
!insertmacro Text StillOpen \
  "TableGUI is open. Close it, then try again. Your match will be kept." \
  "牌桌還開著，請先關掉再重試。牌局會保留。" \
  "牌桌还开着，请先关掉再重试。牌局会保留。"
!insertmacro Text OldWindows \
  "TableGUI needs Windows 10 or later." \
  "牌桌需要 Windows 10 或更新的版本。" \
  "牌桌需要 Windows 10 或更高版本。"
!insertmacro Text Windows32 \
  "TableGUI needs 64-bit Windows, and this computer has 32-bit Windows." \
  "牌桌需要 64 位元的 Windows，這台電腦是 32 位元的。" \
  "牌桌需要 64 位的 Windows，这台电脑是 32 位的。"
!insertmacro Text OldWindowsOnArm \
  "On a computer with an Arm processor, TableGUI needs Windows 11." \
  "這台電腦用的是 Arm 處理器，要升級到 Windows 11 才能玩牌桌。" \
  "这台电脑用的是 Arm 处理器，要升级到 Windows 11 才能玩牌桌。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "TableGUI"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${CHINESE_NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program can't be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since the player may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\TableGUI.com"
  RMDir /r "$INSTDIR\${CONTENTS}"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\TableGUI.com"
  !insertmacro RemoveShortcut "$SMPROGRAMS"
!macroend

!macro RemoveShortcut folder
  Delete "${folder}\TableGUI.lnk"
  Delete "${folder}\${CHINESE_NAME}.lnk"
!macroend

!macro Refuse reason
  MessageBox MB_OK|MB_ICONSTOP "$(${reason})" /SD IDOK
  Abort
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse OldWindows
  ${ElseIfNot} ${RunningX64}
    !insertmacro Refuse Windows32
  ${EndIf}
  ; Windows 10 on Arm is 64-bit, but of Intel's programs it runs only the 32-bit ones.
  ${IfNot} ${AtLeastBuild} ${FIRST_BUILD_OF_WINDOWS_11}
  ${AndIf} ${IsNativeARM64}
    !insertmacro Refuse OldWindowsOnArm
  ${EndIf}
FunctionEnd

Function AddToDesktop
  !insertmacro RemoveShortcut "$DESKTOP"
  CreateShortcut "$DESKTOP\$(AppName).lnk" "${PROGRAM}"
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\$(AppName).lnk" "${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "$(AppName)"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  ${GetSize} "$INSTDIR\${CONTENTS}" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  !insertmacro RemoveShortcut "$DESKTOP"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
