#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32

#ifndef _WINSOCKAPI_
#define NOGDI
#include <winsock2.h>
#endif
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32")
#pragma warning(disable : 4996)
#endif

typedef SOCKET KkLinkHandle;
typedef int KkLinkLength;

static bool kk_link_start_system(void)
{
    WSADATA data;
    return WSAStartup(MAKEWORD(2, 2), &data) == 0;
}

static bool kk_link_prepare(KkLinkHandle handle)
{
    u_long on = 1;
    SetHandleInformation((HANDLE)handle, HANDLE_FLAG_INHERIT, 0);
    return ioctlsocket(handle, FIONBIO, &on) == 0;
}

static void kk_link_close_handle(KkLinkHandle handle) { closesocket(handle); }
static bool kk_link_would_block(void) { return WSAGetLastError() == WSAEWOULDBLOCK; }
static uint32_t kk_link_now(void) { return GetTickCount(); }
static void kk_link_yield(void) { Sleep(0); }

#else

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

typedef int KkLinkHandle;
typedef socklen_t KkLinkLength;

static bool kk_link_start_system(void) { return true; }

// SO_REUSEADDR lets a restarted game have its port back at once. On Windows it would steal one.
static bool kk_link_prepare(KkLinkHandle handle)
{
    const int on = 1;
    setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
#ifdef SO_NOSIGPIPE
    setsockopt(handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return fcntl(handle, F_SETFD, FD_CLOEXEC) == 0 && fcntl(handle, F_SETFL, O_NONBLOCK) == 0;
}

static void kk_link_close_handle(KkLinkHandle handle) { close(handle); }
static bool kk_link_would_block(void) { return errno == EAGAIN || errno == EINTR; }
static void kk_link_yield(void) { sched_yield(); }

// Strict C99 hides the monotonic clock. A jump of this one only makes something happen early.
static uint32_t kk_link_now(void)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    return (uint32_t)now.tv_sec * 1000u + (uint32_t)now.tv_usec / 1000u;
}

#endif

#ifdef MSG_NOSIGNAL
#define KK_LINK_SEND_FLAGS MSG_NOSIGNAL
#else
#define KK_LINK_SEND_FLAGS 0
#endif

// Instances may be ticked on several threads.
#if defined __GNUC__ || defined __clang__
#define KK_LINK_RARE __attribute__((cold, noinline))
#define KK_LINK_LOAD(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define KK_LINK_STORE(place, value) __atomic_store_n(place, value, __ATOMIC_RELAXED)
#define KK_LINK_SWAP(place, value) __atomic_exchange_n(place, value, __ATOMIC_ACQ_REL)
#elif defined _WIN32
#define KK_LINK_RARE __declspec(noinline)
#define KK_LINK_LOAD(place) (*(place))
#define KK_LINK_STORE(place, value) (*(place) = (value))
#define KK_LINK_SWAP(place, value) InterlockedExchange(place, value)
#else
#error "The debug link needs GCC, Clang or a compiler for Windows."
#endif

static void kk_link_lock(KkLink *self)
{
    while (KK_LINK_SWAP(&self->lock, 1)) kk_link_yield();
}

static void kk_link_unlock(KkLink *self)
{
    (void)KK_LINK_SWAP(&self->lock, 0);
}

static KkLinkHandle kk_link_handle(KkLinkSocket connection)
{
    return (KkLinkHandle)(connection - 1);
}

static void kk_link_close(KkLinkSocket *connection)
{
    if (*connection) kk_link_close_handle(kk_link_handle(*connection));
    *connection = 0;
}

// Takes what socket() or accept() gave. No call on the result ever waits.
static KkLinkSocket kk_link_adopt(KkLinkHandle handle)
{
    const int on = 1;
    KkLinkSocket connection = (KkLinkSocket)handle + 1;
    if (!connection) return 0;
    setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
    if (!kk_link_prepare(handle)) kk_link_close(&connection);
    return connection;
}

// Sets a port of 0 to the one that the system chose.
static KkLinkSocket kk_link_listen_at(long *port)
{
    struct sockaddr_in address;
    KkLinkLength length = sizeof address;
    KkLinkSocket listener = kk_link_adopt(socket(AF_INET, SOCK_STREAM, 0));
    if (!listener) return 0;
    const KkLinkHandle handle = kk_link_handle(listener);
    memset(&address, 0, sizeof address);
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons((uint16_t)*port);
    if (bind(handle, (struct sockaddr *)&address, length) != 0 || listen(handle, 64) != 0 ||
        getsockname(handle, (struct sockaddr *)&address, &length) != 0) {
        kk_link_close(&listener);
    }
    *port = ntohs(address.sin_port);
    return listener;
}

// These two give the number of bytes, which may be 0, or -1 if the connection is over.

static int kk_link_receive(KkLinkSocket connection, char *bytes, size_t size)
{
    const int n = (int)recv(kk_link_handle(connection), bytes, (KkLinkLength)size, 0);
    return n > 0 ? n : n < 0 && kk_link_would_block() ? 0 : -1;
}

static int kk_link_send(KkLinkSocket connection, const char *bytes, size_t size)
{
    const int n = (int)send(kk_link_handle(connection), bytes, (KkLinkLength)size, KK_LINK_SEND_FLAGS);
    return n < 0 && kk_link_would_block() ? 0 : n;
}
