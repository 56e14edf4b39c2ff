FROM scratch
COPPY expect-error /
