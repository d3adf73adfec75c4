import * as core from '@actions/core';

core.debug('loaded');
