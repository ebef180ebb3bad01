# Assembles a game's page in FOLDER from its MODULE. The module is stored compressed, since not every
# host compresses what it serves.
file(REMOVE_RECURSE ${FOLDER})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/page/ DESTINATION ${FOLDER})

# In the C locale, the archiver cannot open a path that is not ASCII.
string(MD5 plain_name ${MODULE})
file(COPY_FILE ${MODULE} ${plain_name})
file(ARCHIVE_CREATE OUTPUT ${FOLDER}/game.wasm.gz PATHS ${plain_name} FORMAT raw COMPRESSION GZip
  COMPRESSION_LEVEL 9)
file(REMOVE ${plain_name})
