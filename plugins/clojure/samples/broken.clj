(ns broken)

(def four (* two 2)) ; expect-error
