# Assembles a game's page in FOLDER from its MODULE. The module is stored compressed, since not every
# host compresses what it serves.
file(REMOVE_RECURSE ${FOLDER})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/page/ DESTINATION ${FOLDER})
file(ARCHIVE_CREATE OUTPUT ${FOLDER}/game.wasm.gz PATHS ${MODULE} FORMAT raw COMPRESSION GZip
  COMPRESSION_LEVEL 9)
