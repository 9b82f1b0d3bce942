import { JOBS } from './jobs/table.ts';
import { serve } from './serve.ts';

serve(JOBS);
