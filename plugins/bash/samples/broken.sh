#!/bin/bash
echo start
echo "$two" # expect-error
