#include <jni.h>
#include <stdbool.h>
#include <wchar.h>
#include <windows.h>

/* Room for a folder of MAX_PATH, which is all that Java starts from, and a name or option with it. */
#define LONGEST (MAX_PATH + 128)

/* archive.c */
bool find_archive(const wchar_t *home, wchar_t archive[LONGEST]);
bool make_archive(const wchar_t *home);
void make_archive_later(const wchar_t *home);

/* console.c */
bool lend_console(JNIEnv *java);
