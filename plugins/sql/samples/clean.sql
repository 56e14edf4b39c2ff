SELECT size FROM items
