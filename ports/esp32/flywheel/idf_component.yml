description: A 2D game engine that draws at 60 fps with no framebuffer
version: 1.0.0
targets: [esp32, esp32s3, esp32c3]
dependencies:
  idf: ">=5.5"
