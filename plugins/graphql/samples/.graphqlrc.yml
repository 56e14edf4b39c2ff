schema: schema.graphql
documents: broken.graphql
