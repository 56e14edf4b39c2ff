<?php

echo twice(); // expect-error
