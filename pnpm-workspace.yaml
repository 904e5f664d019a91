packages:
  - apps/*
  - packages/*
  - e2e

verifyDepsBeforeRun: install
confirmModulesPurge: false
