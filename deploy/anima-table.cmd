@echo off
rem Runs Anima Table on Windows, and starts it again if it stops: see docs/hosting.md.
title Anima Table
:start
node "%~dp0..\scripts\anima-table.cjs"
timeout /t 5
goto start
