#!/usr/bin/env node
// Node 22 and later can keep compiled code between runs, but only that of files loaded after this call.
require('node:module').enableCompileCache?.();
require('./main.cjs');
