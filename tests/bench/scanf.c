/* Baseline: the usual C solution. */
#include <stdio.h>

int main(void) {
    int ball, m, p, q;
    if (scanf("%d %d", &ball, &m) != 2) return 1;
    while (m--) {
        if (scanf("%d %d", &p, &q) != 2) return 1;
        ball = ball == p ? q : ball == q ? p : ball;
    }
    printf("%d\n", ball);
}
