@echo off
rem The inkstack command. It selects the same archives and JVM options as the shell script for Linux and macOS.
setlocal DisableDelayedExpansion
set "inkstack_java=%~dp0..\runtime\bin\java.exe"
set "inkstack_jar=%~dp0inkstack.jar"
set "inkstack_access=--enable-native-access=ALL-UNNAMED"
set "inkstack_first=%~1"
set inkstack_main=%inkstack_access% -cp "%inkstack_jar%" inkstack.app.Main
set inkstack_options="@%~dp0commands.options"
set "inkstack_compiler=-XX:TieredStopAtLevel=1"
set "inkstack_use=editor"
set "inkstack_is_loop="

rem Shifting from the first argument leaves the script's path and the list of all arguments unchanged.
:scan_argument
set "inkstack_argument=%~1"
if not defined inkstack_argument goto select
if "%inkstack_argument:~0,8%"=="--script" set "inkstack_use=export"
if "%inkstack_use%%inkstack_argument:~0,1%"=="editor-" set "inkstack_use=batch"
if /i "%inkstack_argument:~-4%"==".gif" set "inkstack_is_loop=1"
if /i "%inkstack_argument:~-5%"==".apng" set "inkstack_is_loop=1"
if not "%inkstack_argument:{=%"=="%inkstack_argument%" set "inkstack_is_loop=1"
shift /1
goto scan_argument

:select
for %%C in (info export sheet slices palette link ramp build help completion) do if "%inkstack_first%"=="%%C" set "inkstack_use=export"
for %%C in (check render generate scene stack) do if "%inkstack_first%"=="%%C" set "inkstack_use=render"
for %%C in (check generate scene stack) do if "%inkstack_first%"=="%%C" set "inkstack_compiler="
if "%inkstack_first%"=="render" if defined inkstack_is_loop set "inkstack_compiler="
if "%inkstack_first%"=="play" set "inkstack_use=editor"
if not "%inkstack_use%"=="editor" goto run

rem The editor gets its module options from the jar's manifest, and its archive must be made without them.
set inkstack_main=-jar "%inkstack_jar%"
set inkstack_options="@%~dp0editor.options"
set "inkstack_compiler="
set "inkstack_access="

:run
rem An archive is tied to the jar's size and modification time, so its name has both. The stamp prevents a retry.
for %%F in ("%inkstack_jar%") do set "inkstack_key=%%~zF-%%~tF"
set "inkstack_key=%inkstack_key:/=%"
set "inkstack_key=%inkstack_key::=%"
set "inkstack_cache=%LOCALAPPDATA%\Inkstack\cache"
set "inkstack_archive=%inkstack_cache%\%inkstack_use%-%inkstack_key%"
if not exist "%inkstack_archive%.stamp" call :create_archive >nul 2>&1
set inkstack_sharing=
if exist "%inkstack_archive%.jsa" set inkstack_sharing=-XX:SharedArchiveFile="%inkstack_archive%.jsa" -Xlog:disable
"%inkstack_java%" %inkstack_sharing% %inkstack_options% %inkstack_compiler% -XX:MaxRAMPercentage=50 -XX:+UseCompressedOops -XX:-UsePerfData %inkstack_main% %*
exit /b %errorlevel%

:create_archive
mkdir "%inkstack_cache%"
del /q "%inkstack_cache%\%inkstack_use%-*"
type nul >"%inkstack_archive%.stamp" || exit /b
"%inkstack_java%" %inkstack_access% -Xshare:dump -XX:+AOTClassLinking -Xlog:disable -XX:SharedClassListFile="%~dp0%inkstack_use%.classes" -XX:SharedArchiveFile="%inkstack_archive%.tmp" -cp "%inkstack_jar%" || exit /b
move /y "%inkstack_archive%.tmp" "%inkstack_archive%.jsa"
exit /b
