// Misbehaves in the way that its first argument names. Every mode is bounded.
#include <fcntl.h>
#include <poll.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MODE(name) if (!strcmp(argv[1], name))
static char block[1 << 20];
char *volatile held;

static void spin(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) {} }
static void eat(int megabytes) { while (megabytes--) memset(held = malloc(1 << 20), 1, 1 << 20); }
static void flood(int fd, int megabytes) {
  memset(block, 'x', sizeof block);
  while (megabytes--) write(fd, block, sizeof block);
}

// Leaves a child that holds the pipes, is in a session of its own and is deaf to SIGTERM.
static void escape(void) {
  int ready[2];
  pipe(ready);
  signal(SIGTERM, SIG_IGN);
  int child = fork();
  if (!child) setsid(), write(ready[1], "", 1), sleep(120), _exit(0);
  read(ready[0], block, 1);
  printf("%d %d %d\n", getpid(), child, getppid());
  fflush(stdout);
}

int main(int argc, char **argv) {
  int n = argc > 2 ? atoi(argv[2]) : 0, a, b;
  MODE("add") while (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b), fflush(stdout);
  MODE("unflushed") while (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);
  MODE("exit") return n;
  MODE("raise") raise(n);
  MODE("spin") spin(n / 1000.0);
  MODE("sleep") usleep(n * 1000);
  MODE("eat") eat(n);
  MODE("stdout") flood(1, n);
  MODE("stderr") write(2, "first", 5), flood(2, n), write(2, "last", 4);
  MODE("file") flood(creat("big", 0600), n);
  MODE("files") while (n--) sprintf(block, "f%d", n), flood(creat(block, 0600), 30);
  MODE("escape") escape(), sleep(n), n && creat("outlived", 0600);
  MODE("eat-and-hold") eat(n), sleep(120);
  MODE("child-spins") { if (!fork()) spin(n / 1000.0); wait(0); }
  MODE("children-eat") { fork(), fork(), eat(n), sleep(120); }
  MODE("forks") { while (n-- && fork() > 0) {} sleep(120); }
  MODE("shares") { eat(n), fork(), fork(), usleep(100000); while (wait(0) > 0) {} }
  MODE("poll") poll(&(struct pollfd){0, POLLIN}, 1, n);
  MODE("select") { fd_set in; FD_ZERO(&in); FD_SET(0, &in); select(1, &in, 0, 0, 0); }
  MODE("other-pipe") { int p[2]; pipe(p), alarm(120), read(p[0], block, 1); }
  MODE("reader-and-sleeper") { if (fork()) sleep(120); else dprintf(1, "%d\n", getpid()), read(0, block, 1); }
  MODE("reader-and-poller") { if (fork()) poll(0, 0, 120000); else dprintf(1, "%d\n", getpid()), read(0, block, 1); }
  MODE("reader-and-timed-lock") {
    sem_t lock;
    sem_init(&lock, 0, 0);
    if (fork()) sem_timedwait(&lock, &(struct timespec){time(0) + 120}); else dprintf(1, "%d\n", getpid()), read(0, block, 1);
  }
  MODE("alarm") signal(SIGALRM, exit), alarm(120), read(0, block, 1);
  MODE("map") { struct stat s; fstat(0, &s); write(1, mmap(0, s.st_size, PROT_READ, MAP_PRIVATE, 0, 0), s.st_size); }
  return 0;
}
