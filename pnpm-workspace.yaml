packages:
  - packages/*
allowBuilds:
  esbuild: false
  "@parcel/watcher": false
