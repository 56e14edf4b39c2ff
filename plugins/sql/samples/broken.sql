SELECT size
FROM items
WHERE size = NULL -- expect-error
