@echo off
rem Runs Jury on Windows, where it grades saved outputs.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem Jury writes UTF-8, so the console is set to that for as long as it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "codepage=%%p"
chcp 65001 >nul
"%java%" -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 %JURY_OPTS% -jar "%~dp0lib\jury.jar" %*
set "status=%errorlevel%"
chcp %codepage% >nul
exit /b %status%
