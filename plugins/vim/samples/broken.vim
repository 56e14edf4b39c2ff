let s:two = 2
endif " expect-error
