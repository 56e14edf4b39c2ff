#!/bin/bash
echo "$((2 * 2))"
