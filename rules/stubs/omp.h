/* OpenMP's header comes with a compiler, and libclang has none. The parse needs only the names. */
#ifndef PORTER_STUBS_OMP_H
#define PORTER_STUBS_OMP_H
#ifdef __cplusplus
extern "C" {
#endif

typedef struct { void *state; } omp_lock_t;
typedef struct { void *state; } omp_nest_lock_t;

int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void);
int omp_get_num_procs(void), omp_get_thread_limit(void), omp_get_level(void);
int omp_in_parallel(void), omp_get_dynamic(void), omp_get_nested(void);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int);
void omp_set_max_active_levels(int);
double omp_get_wtime(void), omp_get_wtick(void);
void omp_init_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *), omp_unset_lock(omp_lock_t *);
int omp_test_lock(omp_lock_t *);
void omp_init_nest_lock(omp_nest_lock_t *), omp_destroy_nest_lock(omp_nest_lock_t *);
void omp_set_nest_lock(omp_nest_lock_t *), omp_unset_nest_lock(omp_nest_lock_t *);

#ifdef __cplusplus
}
#endif
#endif
