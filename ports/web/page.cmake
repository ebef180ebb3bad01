# Assembles a game's page in FOLDER from its MODULE. The module is stored compressed, since not every
# host compresses what it serves.
file(REMOVE_RECURSE ${FOLDER})
set(page ${CMAKE_CURRENT_LIST_DIR}/page)
file(COPY ${page}/index.html DESTINATION ${FOLDER})

# One classic script, since a page that is opened from disk may load no JavaScript modules.
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${page}
  COMMAND ${ESBUILD} page=main.js style=style.css --bundle --minify --target=es2020,safari16
          --log-level=warning --outdir=${FOLDER})

# In the C locale, the archiver cannot open a path that is not ASCII.
string(MD5 plain_name ${MODULE})
file(COPY_FILE ${MODULE} ${plain_name})
file(ARCHIVE_CREATE OUTPUT ${FOLDER}/game.wasm.gz PATHS ${plain_name} FORMAT raw COMPRESSION GZip
  COMPRESSION_LEVEL 9)
file(REMOVE ${plain_name})
